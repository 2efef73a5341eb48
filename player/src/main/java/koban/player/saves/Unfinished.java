package koban.player.saves;

import koban.player.attempt.Attempt;
import koban.player.levels.Level;

/** A game that Continue can resume. */
public record Unfinished(Level level, Attempt run) {}
