// Where this build lies. Its scripts are in SITE/static/BUILD/pocket/.

export const STATIC = new URL("../", import.meta.url).href;
export const SITE = new URL("../../", STATIC).href;
export const APP = `${SITE}app/`;
export const BUILD = STATIC.split("/").at(-2);
// Of its database, lock and caches. Several sites may share a host, and so its storage.
export const NAME = `pocket:${new URL(SITE).pathname}`;

export const cacheOf = (build = BUILD) => caches.open(`${NAME}:${build}`);
