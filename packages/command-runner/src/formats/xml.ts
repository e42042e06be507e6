import { XmlElement, parseXml } from '@rgrove/parse-xml'

/** XML forbids these even when escaped, yet tools copy them into reports from tests' coloured output. */
// oxlint-disable-next-line no-control-regex
const FORBIDDEN = /(?:\x1b|&#27;|&#x1b;)(?:\[[\d;]*m)?|[\x00-\x08\x0b\x0c\x0e-\x1f]/gi

/** The top element of a document. Throws when it is not whole. */
export const rootOf = (text: string): XmlElement => parseXml(text.replaceAll(FORBIDDEN, '').trimStart()).root!

export const childrenOf = (element: XmlElement, ...names: string[]): XmlElement[] =>
  element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  )

/** The elements at the end of a path of names. */
export const elementsAt = (element: XmlElement, ...path: string[]): XmlElement[] =>
  path.reduce((found, name) => found.flatMap((one) => childrenOf(one, name)), [element])
