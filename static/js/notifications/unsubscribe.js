// The link in a mail is the one click. A filter that only fetches it changes nothing.
/** @type {HTMLFormElement | null} */ (document.querySelector("#unsubscribe"))?.submit();
