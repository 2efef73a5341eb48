package koban.editor.menus;

import java.util.Optional;
import koban.map.Palette;
import koban.map.Terrain;

/** Chooses a terrain by its number key. Digits in quick succession make one number, so that every terrain can have one. */
final class TerrainKeys {
    private static final long PAUSE_NANOS = 700_000_000;

    private int typed;
    private long lastNanos;

    /** The terrain that the digits so far choose. A digit that leads to no terrain's key begins a number anew. */
    Optional<Terrain> press(int digit, long nanos, Palette palette) {
        int longer = nanos - lastNanos < PAUSE_NANOS ? 10 * typed + digit : digit;
        boolean leadsOn = palette.all().stream()
                .anyMatch(terrain -> String.valueOf(palette.keyOf(terrain)).startsWith(String.valueOf(longer)));
        typed = leadsOn ? longer : digit;
        lastNanos = nanos;
        return palette.withKey(typed);
    }
}
