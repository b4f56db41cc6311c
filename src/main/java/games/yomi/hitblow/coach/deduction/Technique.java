package games.yomi.hitblow.coach.deduction;

/** The ways to prove a fact, simplest first. */
public enum Technique {
    /** One count at a time. */
    COUNTING,
    /** Two counts together. */
    COMPARISON,
    /** One supposition, followed to a contradiction. */
    SUPPOSITION,
    /** Checking every secret that fits. */
    EXHAUSTION
}
