/** Read by Jest and its tools to choose colours, or set by them. They differ from one terminal to the next. */
export const isDisplayVariable = (name: string): boolean =>
  /^((FORCE_|NO_)COLOR|COLORTERM|TERM(_PROGRAM.*)?|JEST_WORKER_ID|TS_JEST)$/.test(name)
