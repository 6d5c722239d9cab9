// Modules that scripts/site.js makes from the files in www/locales. Each is keyed by a language's code.

declare module "built:languages" {
  type Part = Record<string, import("./words.js").Entry>;
  const languages: Record<string, { first: () => Promise<{ first: Part }>; rest: () => Promise<{ rest: Part }> }>;
  export default languages;
}

declare module "built:boot-words" {
  const words: Record<string, typeof import("./locales/en.js").boot>;
  export default words;
}

/** Where the build was told that live tables are, such as `wss://example.org/live`. Empty for the site's own host. */
declare const LIVE_SERVER: string;
