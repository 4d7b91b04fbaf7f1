package exactrl.shadow;

import ch.obermuhlner.math.big.BigRational;

/** One quantity, as exact arithmetic and as doubles computed it. */
public record Shadow(BigRational exact, double approximate) {}
