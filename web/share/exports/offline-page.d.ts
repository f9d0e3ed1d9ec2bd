/** The address of the page as one file. tools/site/offline.ts makes it. */
declare module "virtual:offline-page" {
  const url: string;
  export default url;
}
