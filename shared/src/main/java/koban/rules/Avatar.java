package koban.rules;

import java.util.Set;
import koban.content.Effect;
import koban.geometry.Pos;
import koban.map.KeyColor;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.event.Defeat;
import koban.rules.explore.Knowledge;
import koban.rules.fight.Duel;
import koban.rules.gear.Gear;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/**
 * One seat's state.
 *
 * @param walkedIn false where the avatar was put on its tile, which then offers nothing
 * @param bought the energy that counts against {@code energyForSale}
 * @param pieces of the treasure map, or {@link #NO_HUNT}
 * @param defeat null unless the game is lost
 */
record Avatar(
        Pos at,
        boolean walkedIn,
        int steps,
        int energy,
        int hp,
        int chakra,
        long ryo,
        int bought,
        Gear gear,
        Set<KeyColor> keys,
        Knowledge knowledge,
        int pieces,
        @Nullable Duel duel,
        Status status,
        @Nullable Defeat defeat) {
    static final int NO_HUNT = -1;

    static Avatar atStart(TileMap map, Pos treasure, Loadout loadout) {
        Settings settings = map.settings();
        Gear gear = loadout.items().isEmpty() ? Gear.NONE : new Gear(loadout.items());
        return new Avatar(
                map.start(),
                false,
                0,
                settings.energy(),
                Math.max(1, maxHp(settings, gear) - loadout.missingHp()),
                Math.max(0, maxChakra(settings, gear) - loadout.missingChakra()),
                loadout.ryo(),
                0,
                gear,
                Set.of(),
                Knowledge.atStart(map, treasure).sensing(map, map.start(), gear.total(Effect.SENSE), false),
                NO_HUNT,
                null,
                Status.PLAYING,
                null);
    }

    static int maxHp(Settings settings, Gear gear) {
        return settings.hp() + gear.total(Effect.HP);
    }

    static int maxChakra(Settings settings, Gear gear) {
        return settings.chakra() + gear.total(Effect.CHAKRA);
    }

    Avatar defeated(Defeat cause) {
        return new Avatar(
                at,
                walkedIn,
                steps,
                energy,
                hp,
                chakra,
                ryo,
                bought,
                gear,
                keys,
                knowledge,
                pieces,
                null,
                Status.LOST,
                cause);
    }
}
