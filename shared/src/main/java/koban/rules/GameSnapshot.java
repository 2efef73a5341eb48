package koban.rules;

import java.util.List;
import java.util.stream.IntStream;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.KeyColor;
import koban.map.TileMap;
import koban.rules.event.Defeat;
import koban.rules.fight.Duel;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/**
 * A game's state as plain data with stable ids, to be stored as JSON beside its map. The names of the components are
 * the stored format. A set of tiles is a list of pairs: a first tile, numbered in reading order, and a count.
 *
 * @param treasure null, like the seats' {@code holdings}, in a game saved before there were mounds
 */
public record GameSnapshot(
        long seed,
        @Nullable Pos treasure,
        int seat,
        int elapsed,
        List<Integer> spent,
        List<Integer> ruinChests,
        List<Integer> unguarded,
        List<Integer> revealed,
        List<Seat> seats) {

    /**
     * A {@link Loadout} as stored.
     *
     * @param own those of the items that are not built in, whole and in their order; null in what was saved before maps had any
     */
    public record Carried(List<String> items, @Nullable List<Item> own, long ryo, int missingHp, int missingChakra) {
        public static Carried of(Loadout loadout) {
            return new Carried(
                    ids(loadout.items()),
                    ownAmong(loadout.items()),
                    loadout.ryo(),
                    loadout.missingHp(),
                    loadout.missingChakra());
        }

        /** Throws an {@link IllegalArgumentException} if what is stored is damaged. */
        public Loadout toLoadout() {
            return Restoring.loadout(this);
        }
    }

    public record Fight(String guardian, int hp, int turn, boolean countering, int venom) {}

    public record Holdings(int bought, List<KeyColor> keys, List<Integer> unsearched, List<Pos> crossedOut) {
        static final Holdings NONE = new Holdings(0, List.of(), List.of(), List.of());
    }

    public record Seat(
            Carried carried,
            Pos at,
            boolean walkedIn,
            int steps,
            int energy,
            int hp,
            int chakra,
            long ryo,
            List<String> items,
            @Nullable List<Item> own,
            List<Integer> visited,
            List<Integer> seen,
            List<Integer> sensed,
            int pieces,
            @Nullable Holdings holdings,
            @Nullable Fight fight,
            Status status,
            @Nullable Defeat defeat) {}

    public static GameSnapshot of(Game game) {
        Seat[] seats = new Seat[game.seats()];
        for (int i = 0; i < seats.length; i++) {
            seats[i] = stored(game.avatars().get(i), game.loadouts().get(i), game.map());
        }
        Sites sites = game.sites();
        return new GameSnapshot(
                game.seed(),
                game.treasure(),
                game.seat(),
                game.elapsed(),
                sites.spent().runs(),
                sites.ruinChests().runs(),
                sites.unguarded().runs(),
                sites.revealed().runs(),
                List.of(seats));
    }

    /**
     * The game again, on the map that it was played on.
     *
     * @throws IllegalArgumentException if the snapshot is damaged or belongs to another map
     */
    public Game restore(TileMap map) {
        return Restoring.game(this, map);
    }

    private static Seat stored(Avatar avatar, Loadout loadout, TileMap map) {
        Duel duel = avatar.duel();
        List<Pos> crossedOut = IntStream.range(0, map.mounds().size())
                .filter(avatar.knowledge().suspects()::isCrossedOut)
                .mapToObj(map.mounds()::get)
                .toList();
        return new Seat(
                Carried.of(loadout),
                avatar.at(),
                avatar.walkedIn(),
                avatar.steps(),
                avatar.energy(),
                avatar.hp(),
                avatar.chakra(),
                avatar.ryo(),
                ids(avatar.gear().items()),
                ownAmong(avatar.gear().items()),
                avatar.knowledge().visited().runs(),
                avatar.knowledge().seen().runs(),
                avatar.knowledge().sensed().runs(),
                avatar.pieces(),
                new Holdings(
                        avatar.bought(),
                        avatar.keys().stream().sorted().toList(),
                        avatar.knowledge().unsearched().runs(),
                        crossedOut),
                duel == null
                        ? null
                        : new Fight(duel.guardian().id(), duel.hp(), duel.turn(), duel.countering(), duel.venom()),
                avatar.status(),
                avatar.defeat());
    }

    private static List<Item> ownAmong(List<Item> items) {
        return items.stream()
                .filter(item -> Items.withId(item.id()).filter(item::equals).isEmpty())
                .toList();
    }

    private static List<String> ids(List<Item> items) {
        return items.stream().map(Item::id).toList();
    }
}
