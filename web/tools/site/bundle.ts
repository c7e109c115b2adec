import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { root } from "../project.ts";
import { ascii } from "./ascii.ts";

const source = join(root, "web", "src");
const TARGET = ["chrome112", "firefox115", "safari16.4", "node20"];

export interface Constants {
  BUILD_ID: string;
  PUBLIC_URL: string;
  RUNTIMES: typeof RUNTIMES;
  IS_OFFLINE_FILE?: boolean;
  PRECACHE?: Record<string, string>;
}

export interface Options extends BuildOptions {
  /** Imports to leave for run time, each with the specifier that finds it there. */
  shared?: Record<`#${string}`, string>;
  constants?: Partial<Constants>;
}

export async function minifyCss(css: string): Promise<string> {
  return (await transform(css, { loader: "css", minify: true, target: TARGET })).code;
}

export class Bundler {
  /** The npm packages that ended up in some file. */
  readonly packages = new Set<string>();

  constructor(
    private readonly goModule: string,
    private readonly constants: Constants,
  ) {}

  async script(entry: string, options: Options = {}): Promise<string> {
    return Object.values(await this.files(entry, options))[0];
  }

  /**
   * All ASCII: a classic script is read in its host's encoding, and esbuild leaves some Korean unescaped.
   * One that stands inside a page of ours may ask for the `charset` utf8, which is shorter.
   */
  async files(entry: string, { shared = {}, constants = {}, ...options }: Options): Promise<Record<string, string>> {
    const values = Object.entries({ IS_OFFLINE_FILE: false, ...this.constants, ...constants });
    const { outputFiles = [], metafile } = await build({
      absWorkingDir: root,
      entryPoints: [resolve(source, entry)],
      outdir: "out",
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      format: "iife",
      target: TARGET,
      legalComments: "none",
      define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
      plugins: [this.plugin(shared)],
      ...options,
    });
    for (const input of Object.keys(metafile?.inputs ?? {})) {
      const folder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder) this.packages.add(resolve(root, folder));
    }
    return Object.fromEntries(
      outputFiles.map((file) => [
        relative(join(root, "out"), file.path),
        options.charset ? file.text : ascii(file.text),
      ]),
    );
  }

  private plugin(shared: Record<string, string>): Plugin {
    return {
      name: "minops",
      setup: (bundler) => {
        bundler.onResolve({ filter: /^build:go$/ }, () => ({ path: "go", namespace: "go" }));
        bundler.onLoad({ filter: /^/, namespace: "go" }, () => ({ contents: this.goModule }));

        bundler.onResolve({ filter: /\?(text|bundle)$/ }, ({ path, importer }) => ({
          path: relative(source, resolve(dirname(importer), path)),
          namespace: "text",
        }));
        bundler.onLoad({ filter: /^/, namespace: "text" }, async ({ path }) => {
          const [file, kind] = path.split("?");
          const text = kind === "bundle" ? await this.script(file) : readFileSync(join(source, file), "utf8");
          return { contents: file.endsWith(".css") ? await minifyCss(text) : text, loader: "text" };
        });

        bundler.onResolve({ filter: /^#/ }, ({ path }) =>
          shared[path] ? { path: shared[path], external: true } : undefined,
        );
      },
    };
  }
}
