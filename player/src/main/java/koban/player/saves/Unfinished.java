package koban.player.saves;

import koban.player.levels.Level;
import koban.player.run.Run;

/** A game that Continue can resume. */
public record Unfinished(Level level, Run run) {}
