export const ends = <T>(items: T[]): [T, T] => [items[0], items[items.length - 1]];
