export const endsMatch = (arr) => arr[0] === arr.at(-1);
