package koban.player.game;

import koban.player.effects.Motion;

/** The switches of a game panel. */
public record GameOptions(boolean sound, Motion motion, boolean shading) {}
