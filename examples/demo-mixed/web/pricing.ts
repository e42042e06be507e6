import plans from '../plans.json'

export const priceTag = (plan: keyof typeof plans): string => `$${plans[plan]} a seat`
