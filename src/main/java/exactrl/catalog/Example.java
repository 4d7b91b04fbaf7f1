package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;

/** One case of a vectors file: a call, and the exact value that it must have. */
public record Example(
    String id,
    Definition definition,
    Arguments<BigRational> arguments,
    Value<BigRational> expected) {}
