// Addresses, as they are read off a screen and typed on a remote control.

/** A browser finds the scheme by itself. @param {string} link */
export const toType = (link) => link.replace(/^\w+:\/\//, "");

/** The server's own address, out of a table's link. @param {string} invite */
export const serverOf = (invite) => invite.slice(0, invite.lastIndexOf("/r/"));
