package koban.player.hud;

import koban.board.art.Sprite;

/** A few words with a picture, for the log and the strip under the board. */
record LogLine(Sprite sprite, String text) {}
