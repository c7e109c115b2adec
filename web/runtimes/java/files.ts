// Takes javac and a part of the JDK's classes out of @tracecode/tracejvm, and nothing else of that package.

import { readdirSync, readFileSync } from "node:fs";
import { decompress, init } from "@bokuweb/zstd-wasm";
import type { Plugin } from "esbuild";
import { gunzipSync, unzipSync } from "fflate";
import { parseTar } from "nanotar";
import { readClass } from "../../src/checker/languages/java/jvm/class-file.ts";
import { nameIn, parametersIn } from "../../src/checker/languages/java/jvm/descriptors.ts";
import { ACCESS, type ClassModel } from "../../src/checker/languages/java/jvm/model.ts";
import type { Files } from "../../src/load/archive.ts";
import { entriesOf } from "./sdk.ts";

const RELEASE = new URL("../node_modules/@tracecode/tracejvm/runtime-release/", import.meta.url);
const UNPACKED_BYTES = 160e6;

/** What solutions use, and what that needs in turn. Each stands for a class with those inside it, or for a package. */
const SHIPPED = `
  java/lang/* java/lang/annotation/* java/lang/constant/* java/lang/ref/* java/math/* java/io/* java/util/*
  java/util/function/* java/util/stream/* java/util/regex/* java/util/random/*
  java/util/concurrent/* java/util/concurrent/atomic/* java/util/concurrent/locks/* java/nio/charset/*
  java/nio/charset/spi/*
  java/lang/invoke/{CallSite,ConstantBootstraps,LambdaMetafactory,MethodHandle,MethodHandles,MethodType}
  java/lang/invoke/{SerializedLambda,StringConcatFactory,TypeDescriptor,VarHandle}
  java/lang/runtime/{ObjectMethods,SwitchBootstraps}
  java/lang/reflect/{AnnotatedElement,Array,GenericDeclaration,Type}
  java/nio/{Buffer,ByteBuffer,ByteOrder,CharBuffer,HeapByteBuffer,HeapCharBuffer,StringCharBuffer}
  java/security/{AccessController,PrivilegedAction}
  jdk/internal/access/* jdk/internal/math/* jdk/internal/util/* jdk/internal/util/random/* jdk/internal/javac/*
  jdk/internal/misc/{CDS,InternalLock,ScopedMemoryAccess,Unsafe,UnsafeConstants,VM} jdk/internal/reflect/Reflection
  sun/nio/cs/{HistoricallyNamedCharset,ISO_8859_1,StandardCharsets,StreamDecoder,StreamEncoder,Surrogate,US_ASCII}
  sun/nio/cs/{UTF_8,UTF_16,UTF_16BE,UTF_16LE,UTF_32,UTF_32BE,UTF_32LE,Unicode}
  sun/security/action/* sun/util/locale/{BaseLocale,LocaleUtils}`;

const WANTED = new Set(
  SHIPPED.trim()
    .split(/\s+/)
    .flatMap((entry) => {
      const [folder, names] = entry.split(/[{}]/);
      return names ? names.split(",").map((name) => folder + name) : entry;
    }),
);

const isShipped = (file: string): boolean =>
  file.endsWith(".class") && (WANTED.has(file.replace(/[^/]*$/, "*")) || WANTED.has(file.replace(/[$.].*/, "")));

async function unpackRelease(): Promise<Files> {
  const [archive] = readdirSync(RELEASE).filter((name) => name.endsWith(".tar.zst"));
  await init();
  const tar = decompress(readFileSync(new URL(archive, RELEASE)), { defaultHeapSize: UNPACKED_BYTES });
  return Object.fromEntries(parseTar(tar).map(({ name, data = new Uint8Array() }) => [name, data]));
}

let unpacked: Promise<Files> | undefined;

export async function packaged(name: string): Promise<Uint8Array> {
  unpacked ??= unpackRelease();
  return (await unpacked)[name];
}

/** To choose among a class's methods, javac reads the types of all their parameters. */
export async function libraryClasses(): Promise<Files> {
  const all = unzipSync(await packaged("profiles/core/jdk23.jar"));
  const chosen = new Set(Object.keys(all).filter(isShipped));
  const models = (files: Iterable<string>): ClassModel[] => Array.from(files, (file) => readClass(all[file]));
  const choose = (name: string): unknown => all[`${name}.class`] && chosen.add(`${name}.class`);
  for (const { name, access, methods } of models(chosen)) {
    const offered = name.startsWith("java/") && access & ACCESS.public ? methods : [];
    for (const method of offered.filter((one) => one.access & ACCESS.public))
      for (const type of parametersIn(method.descriptor)) choose(nameIn(type.replaceAll("[", "")));
  }
  // The set grows as it is read.
  for (const file of chosen) {
    const [{ superName = "", interfaces }] = models([file]);
    for (const name of [superName, ...interfaces]) choose(name);
  }
  return Object.fromEntries([...chosen].sort().map((file) => [file, all[file]]));
}

/** If java.base exported java.awt, our own java.awt.Point could not be compiled beside a program. */
function withoutAwt(moduleInfo: Uint8Array): Buffer {
  const renamed = Buffer.from(moduleInfo);
  renamed.write("java/not", renamed.indexOf("java/awt"));
  return renamed;
}

/** Lets glue.ts import the script that loads javac. */
const javacLoader: Plugin = {
  name: "javac's loader",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^javac-loader$/ }, ({ path }) => ({ path, namespace: "packaged" }));
    onLoad({ filter: /^/, namespace: "packaged" }, async () => ({
      contents: await packaged("compiler/compiler.wasm-runtime.js"),
    }));
  },
};

export const plugins = [javacLoader];

export async function files(): Promise<Files> {
  const teavmClasses = entriesOf(gunzipSync(await packaged("compiler/compile-classlib-teavm.bin")));
  const table = (name: string): Buffer => readFileSync(new URL(`names/${name}`, import.meta.url));
  return {
    "compiler.wasm": await packaged("compiler/compiler.wasm"),
    "module-info.class": withoutAwt(teavmClasses["module-info.class"]),
    "classes.txt": table("classes.txt"),
    "newer.txt": table("newer.txt"),
    ...(await libraryClasses()),
  };
}
