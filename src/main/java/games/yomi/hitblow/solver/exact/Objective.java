package games.yomi.hitblow.solver.exact;

/** What the search minimises for a set of secrets. That least value is the set's <em>cost</em>. */
enum Objective {
    /** The secrets not found in the tries left. */
    MISSES,
    /** The guesses summed over all secrets, among the strategies that miss no more than {@link SecretSet#misses}. */
    TOTAL
}
