import Module from 'node:module'
import { importNameOf, isInstalled } from '../paths.ts'
import { patch } from './patch.ts'

/** Notes the names that the project's code tried to `require` in vain: Node looks for them past `node:fs`. */
export function traceMissedRequires(note: (name: string) => void): void {
  patch(Module, '_resolveFilename', ([request, parent]) => (succeeded) => {
    const from = (parent as NodeJS.Module | undefined)?.filename ?? ''
    if (!succeeded && !isInstalled(from)) note(importNameOf(String(request).replaceAll('\\', '/')))
  })
}
