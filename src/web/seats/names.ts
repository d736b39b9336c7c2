import { listOf } from "../words";

export type NamedSeats = readonly { readonly number: number; readonly name: string }[];

/** Names need not be unique, and those of bots often are not. */
export function nameOfSeat(seats: NamedSeats, seat: number): string {
  const name = seats.find(({ number }) => number === seat)?.name;
  const isUnique = seats.filter((other) => other.name === name).length === 1;
  return name && isUnique ? name : `${name ?? "Seat"} ${seat}`;
}

export function namesOfSeats(seats: NamedSeats, numbers: readonly number[]): string {
  return listOf(numbers.map((seat) => nameOfSeat(seats, seat)));
}
