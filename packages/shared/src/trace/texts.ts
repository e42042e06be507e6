import { guarded, intercept, unpatched } from './patch.ts'

/** Reports the source of each function turned into text, given the `Function.prototype` of a realm. */
export function traceTexts(functionPrototype: object, note: (text: string) => void): void {
  const toText: (this: unknown) => string = Reflect.get(functionPrototype, 'toString')
  intercept(functionPrototype, 'toString', (_call, _args, self) => {
    const text = toText.call(unpatched(self as object))
    if (!text.endsWith('{ [native code] }')) guarded('toString', () => note(text))
    return text
  })
}
