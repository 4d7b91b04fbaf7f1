package exactrl.io.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.field.Matrix;
import exactrl.mdp.Reward;
import java.util.List;

/**
 * What a file says of an MDP, before its rows are checked.
 *
 * @param hasEpisodes whether some transition is terminal. Each row then ends in the chance of that.
 */
public record MdpParts(
    List<Matrix<BigRational>> transitions,
    List<List<Reward>> rewards,
    Labels labels,
    boolean hasEpisodes) {}
