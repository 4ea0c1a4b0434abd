/** Where the system posts a shared picture, and the name of its field. */
export const SHARE_TARGET = { path: 'shared-picture', field: 'picture' } as const;
/** In the query of the page that is opened for it. The page asks for the picture with a message of this type. */
export const SHARED = 'shared';
