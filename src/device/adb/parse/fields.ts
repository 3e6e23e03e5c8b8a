/**
 * The value of the first `name=value` in a piece of a dump, up to a space, a comma or a closing brace.
 * Each Android release adds, drops and moves fields, so none is found by what stands beside it.
 */
export function fieldOf(text: string, name: string): string | undefined {
  return new RegExp(`(?<![\\w.])${name}=([^\\s,}]*)`).exec(text)?.[1];
}

/** The whole numbers in a text such as `[0,136][1080,2400]`. */
export function numbersIn(text = ''): number[] {
  return text.match(/-?\d+/g)?.map(Number) ?? [];
}
