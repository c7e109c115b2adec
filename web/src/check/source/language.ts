export const LANGUAGE_NAMES = { javascript: "JavaScript", python: "Python", cpp: "C++", java: "Java" };

/** TypeScript counts as JavaScript. */
export type KnownLanguage = keyof typeof LANGUAGE_NAMES;
export type SourceLanguage = KnownLanguage | "other";

/** The first that matches decides. */
const SIGNS: [SourceLanguage, RegExp][] = [
  ["javascript", /^[ \t]*(?:export +)?(?:default +)?(?:function +solution *\(|(?:const|let|var) +solution\b)/m],
  // Go, Swift, Kotlin and Rust; C#; Scala; Ruby. Some of them import from Java, or write def.
  ["other", /\b(?:func|fun|fn) +solution *\(|^[ \t]*using +System\b|^[ \t]*object +\w+ *\{|^end$/m],
  ["python", /^[ \t]*def +\w+ *\(|^[ \t]*solution *= *lambda\b/m],
  ["cpp", /^[ \t]*(?:# *include *[<"]|using +namespace\b)/m],
  [
    "java",
    /\b(?:public|static|private) +(?:int|long|Integer) +solution *\(|^[ \t]*(?:import +java\.|package +[\w.]+;)/m,
  ],
  ["java", /\bclass +\w+\s*\{(?![^}]*\bpublic *:)[^}]{0,2000}\bint +solution *\(/],
  ["cpp", /\b(?:int|long|auto|ll) +solution *\(/],
];

export function languageOfSource(source: string): SourceLanguage {
  // A port often keeps the original in a comment.
  const code = source
    .replace(/\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|'''[\s\S]*?'''/g, "")
    .replace(/^[ \t]*\/\/.*$/gm, "");
  return SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? "javascript";
}
