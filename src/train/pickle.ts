/**
 * Reads the part of Python's pickle format that `torch.save` writes (protocol 2), as plain data.
 *
 * Nothing in a pickle is ever run. Where it names a function or asks for a call, the result is a record of that.
 */

/** A class or function, such as "collections.OrderedDict". */
export class Global {
  constructor(readonly name: string) {}
}

export class Call {
  constructor(
    readonly callee: unknown,
    readonly args: unknown,
  ) {}
}

/** Refers to data that is kept outside the pickle. */
export class PersistentId {
  constructor(readonly id: unknown) {}
}

/** Lists and tuples become arrays, and dictionaries maps. A damaged or unsupported pickle throws. */
export class PickleReader {
  /** The offset of the next byte. Several pickles may follow each other. */
  at = 0;
  readonly #stack: unknown[] = [];
  readonly #marks: number[] = [];
  readonly #memo = new Map<number, unknown>();

  constructor(private readonly bytes: Uint8Array) {}

  load(): unknown {
    for (;;) {
      const opcode = String.fromCharCode(this.integer(1));
      if (opcode === '.') return this.#stack.pop();
      this.#apply(opcode);
    }
  }

  take(length: number): Uint8Array {
    if (length < 0 || this.at + length > this.bytes.length) throw new RangeError('The pickle ends too soon.');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Unsigned and little-endian. */
  integer(length: number): number {
    return this.take(length).reduceRight((sum, byte) => 256 * sum + byte, 0);
  }

  /** The opcodes are described in Python's `pickletools`. */
  #apply(opcode: string): unknown {
    const stack = this.#stack;
    switch (opcode) {
      case '\x80': // PROTO
        return this.take(1);
      case '(': // MARK
        return this.#marks.push(stack.length);
      case 'N': // NONE
        return stack.push(null);
      case '\x88': // NEWTRUE
      case '\x89': // NEWFALSE
        return stack.push(opcode === '\x88');
      case 'K': // BININT1
        return stack.push(this.integer(1));
      case 'M': // BININT2
        return stack.push(this.integer(2));
      case 'J': // BININT
        return stack.push(this.integer(4) | 0);
      case '\x8a': // LONG1
        return stack.push(this.integer(this.integer(1)));
      case 'U': // SHORT_BINSTRING, from Python 2
        return stack.push(this.#text(this.integer(1)));
      case 'X': // BINUNICODE
        return stack.push(this.#text(this.integer(4)));
      case ')': // EMPTY_TUPLE
      case ']': // EMPTY_LIST
        return stack.push([]);
      case '\x85': // TUPLE1
      case '\x86': // TUPLE2
      case '\x87': // TUPLE3
        return stack.push(stack.splice(0x84 - opcode.charCodeAt(0)));
      case 't': // TUPLE
        return stack.push(this.#sinceMark());
      case 'a': // APPEND
        return this.#append(stack.splice(-1));
      case 'e': // APPENDS
        return this.#append(this.#sinceMark());
      case '}': // EMPTY_DICT
        return stack.push(new Map());
      case 's': // SETITEM
        return this.#setItems(stack.splice(-2));
      case 'u': // SETITEMS
        return this.#setItems(this.#sinceMark());
      case 'q': // BINPUT
      case 'r': // LONG_BINPUT
        return this.#memo.set(this.integer(opcode === 'q' ? 1 : 4), stack.at(-1));
      case 'h': // BINGET
      case 'j': // LONG_BINGET
        return stack.push(this.#memo.get(this.integer(opcode === 'h' ? 1 : 4)));
      case 'c': // GLOBAL
        return stack.push(new Global(`${this.#line()}.${this.#line()}`));
      case 'R': {
        // REDUCE
        const [callee, args] = stack.splice(-2);
        const isDictionary = callee instanceof Global && callee.name === 'collections.OrderedDict';
        return stack.push(isDictionary ? new Map() : new Call(callee, args));
      }
      case 'b': // BUILD sets an object's attributes, such as a state dict's `_metadata`.
        return stack.pop();
      case 'Q': // BINPERSID
        return stack.push(new PersistentId(stack.pop()));
      default:
        throw new SyntaxError(`Pickle opcode ${opcode.charCodeAt(0)} is not supported.`);
    }
  }

  #text(length: number): string {
    return new TextDecoder().decode(this.take(length));
  }

  #line(): string {
    return this.#text(this.bytes.indexOf(0x0a, this.at) + 1 - this.at).trimEnd();
  }

  #sinceMark(): unknown[] {
    return this.#stack.splice(this.#marks.pop() ?? 0);
  }

  #append(items: readonly unknown[]): void {
    (this.#stack.at(-1) as unknown[]).push(...items);
  }

  #setItems(items: readonly unknown[]): void {
    const dictionary = this.#stack.at(-1) as Map<unknown, unknown>;
    for (let i = 0; i < items.length; i += 2) dictionary.set(items[i], items[i + 1]);
  }
}
