package games.yomi.hitblow;

/** A hit is a right digit in the right place, a blow a right digit in another place. */
public record Score(int hits, int blows) {}
