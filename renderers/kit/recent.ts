/** A cache that forgets what was used longest ago, so that custom content cannot make it grow without end. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();

  constructor(
    readonly capacity: number,
    private readonly discard?: (value: Value) => void,
  ) {}

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.capacity) {
      const [[oldKey, oldValue] = [key, value]] = this.#values;
      this.#values.delete(oldKey);
      this.discard?.(oldValue);
    }
    return value;
  }
}
