package games.yomi.hitblow.ui;

import games.yomi.game.Reason;

/** Why the coach has nothing to explain. */
enum CoachingReason implements Reason {
    NOTHING_PROVED,
    ALL_NOTED
}
