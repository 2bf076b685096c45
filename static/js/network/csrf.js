/** From the cookie, since signing in from another tab replaces the one that the page was given. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
