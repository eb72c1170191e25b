// The values that the build fills in. See xtask/src/site/layout.rs.
declare const __BUILD__: string;
/** Everything that the service worker may cache but the page and the settings. A file with no `integrity` is not checked. */
declare const __FILES__: { path: string; integrity?: string }[];
declare const __LANGUAGES__: { code: string; tag: string; notFor: string[]; integrity: string }[];

// The glue of each module as the page's own scripts see it, with the exports that battleship.d.ts leaves out.
declare module "*/pkg/page.js" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export function _startPage(languageCode: string, catalogue: string, host: typeof import("./host.js")): void;
}

declare module "*/pkg/battleship.js" {
  export function _runJob(json: string): Uint8Array;
}

declare module "*/pkg/nostr.js" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export function publicKey(signer: string): string;
  export function encryptForLink(secret: string, signer: string, text: string): string;
  export function decryptFromLink(secret: string, encrypted: string): string | undefined;
  export function qr(text: string): string | undefined;
  export class RelayPool {
    tell(input: string, milliseconds: number, unixSeconds: number): void;
    poll(milliseconds: number, unixSeconds: number): string;
  }
}
