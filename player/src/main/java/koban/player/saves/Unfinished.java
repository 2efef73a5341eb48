package koban.player.saves;

import koban.player.attempt.Attempt;
import koban.player.levels.Level;

/** A game that can go on, and the place where it is kept. */
public record Unfinished(Level level, Attempt run, Profile.Slot slot) {}
