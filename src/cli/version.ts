// The build fills this in from package.json.
declare const PACKAGE_VERSION: string;

export const VERSION = PACKAGE_VERSION;
