import vm from 'node:vm'
import { outlineJavaScript } from '../../shared/src/outline/javascript.ts'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addProbes } from '../src/runner/probes.ts'
import { FLAGS, withoutProbes } from '../src/worker/flags.ts'

/** Ways to write a function that gives the value of an expression. */
const FORMS = [
  (inner: string) => `() => ${inner}`,
  (inner: string) => `() => (0, ${inner})`,
  (inner: string) => `() => ({ a: ${inner} }).a`,
  (inner: string) => `() => {return ${inner}}`,
  (inner: string) => `function () { /* 'a'; */ 'use strict'; return this ? 0 : ${inner} }`,
  (inner: string) => `function () { // 'a';\n 'a'.length\n return ${inner} }`,
  (inner: string) => `({ get a() { return () => ${inner} } }).a`,
]

test('probes keep the value and the text, and only a function that ran sets its flag', async () => {
  const forms = fc.array(fc.constantFrom(...FORMS), { minLength: 1, maxLength: 5 })
  const property = fc.property(forms, (chain) => {
    const called = chain.reduce((inner, form) => `(0, ${form(inner)})()`, '7')
    const code = `var unused = () => ({});\n${called}`
    const { spans } = outlineJavaScript(code)
    const probed = addProbes(code, spans, 0)
    const flags = new Uint8Array(spans.length)
    expect(vm.runInNewContext(probed.code, { [FLAGS]: flags })).toBe(7)
    expect(withoutProbes(probed.code)).toBe(code)
    const unentered = [...flags.keys()].filter((index) => !flags[index] && !probed.unprobed.includes(index))
    expect(unentered).toEqual([0])
  })
  await fc.assert(property, { seed: 1 })
})
