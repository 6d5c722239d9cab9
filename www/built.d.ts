// Modules that scripts/languages.js makes from the files in www/locales. Each is keyed by a language's code.

declare module "built:languages" {
  type Part = Record<string, import("./phrasebook.js").Entry>;
  const languages: Record<string, { first: () => Promise<{ first: Part }>; rest: () => Promise<{ rest: Part }> }>;
  export default languages;
}

declare module "built:boot-words" {
  const words: Record<string, typeof import("./locales/en.js").boot>;
  export default words;
}

declare module "built:first-words" {
  const words: Record<string, Record<string, import("./phrasebook.js").Entry>>;
  export default words;
}

/** A style sheet with all that it imports, as text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** Where the build was told that live tables are, such as `wss://example.org/live`. Empty for the site's own host. */
declare const LIVE_SERVER: string;
