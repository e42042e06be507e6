export interface User {
  name: string
}

export function loginLabel(user?: User): string {
  if (!user) return 'Sign in'
  return `Signed in as ${user.name}`
}
