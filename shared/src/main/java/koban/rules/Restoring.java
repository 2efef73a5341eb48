package koban.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.GameSnapshot.Carried;
import koban.rules.GameSnapshot.Fight;
import koban.rules.GameSnapshot.Holdings;
import koban.rules.GameSnapshot.Seat;
import koban.rules.chest.Formulas;
import koban.rules.event.Defeat;
import koban.rules.explore.Knowledge;
import koban.rules.explore.Suspects;
import koban.rules.explore.TileSet;
import koban.rules.fight.Duel;
import koban.rules.fight.Strength;
import koban.rules.gear.Gear;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/** Turns a snapshot into a game again, refusing whatever no game could have led to. */
final class Restoring {
    // Far more than any game comes to, and far enough from overflow for it to go on.
    private static final long MOST_RYO = Long.MAX_VALUE / 2;
    private static final int MOST_COUNTED = Integer.MAX_VALUE / 2;

    private Restoring() {}

    static Game game(GameSnapshot stored, TileMap map) {
        int tiles = map.width() * map.height();
        List<Loadout> loadouts =
                stored.seats().stream().map(one -> one.carried().toLoadout()).toList();
        Game.Setup setup = Engine.setup(
                map,
                stored.seed(),
                loadouts,
                Objects.requireNonNullElseGet(stored.treasure(), () -> Engine.burial(map, stored.seed())));
        TileSet gone = TileSet.ofRuns(tiles, stored.spent());
        long reserve = map.features().stream()
                .filter(placed -> !gone.contains(Knowledge.tile(map, placed.at())))
                .mapToLong(placed ->
                        placed.feature() instanceof Feature.Penalty penalty && penalty.hidden() ? penalty.energy() : 0)
                .sum();
        require(!gone.contains(Knowledge.tile(map, setup.treasure())), "the treasure's mound was dug empty");
        Sites sites = new Sites(
                gone,
                TileSet.ofRuns(tiles, stored.ruinChests()),
                TileSet.ofRuns(tiles, stored.unguarded()),
                TileSet.ofRuns(tiles, stored.revealed()),
                reserve);
        requireWithin("the turn", stored.seat(), 0, stored.seats().size() - 1);
        requireWithin(
                "the clock",
                stored.elapsed(),
                0,
                Objects.requireNonNullElse(map.settings().timer(), Integer.MAX_VALUE));
        List<Avatar> avatars = stored.seats().stream()
                .map(one -> restored(one, map, setup.treasure()))
                .toList();
        return new Game(setup, avatars, stored.seat(), sites, stored.elapsed());
    }

    static Loadout loadout(Carried carried) {
        requireWithin("the ryo carried", carried.ryo(), 0, MOST_RYO);
        requireWithin("the HP missing", carried.missingHp(), 0, MOST_COUNTED);
        requireWithin("the chakra missing", carried.missingChakra(), 0, MOST_COUNTED);
        return new Loadout(
                fromIds(carried.items(), carried.own()), carried.ryo(), carried.missingHp(), carried.missingChakra());
    }

    private static Avatar restored(Seat seat, TileMap map, Pos treasure) {
        Holdings holdings = Objects.requireNonNullElse(seat.holdings(), Holdings.NONE);
        requireWithin(
                "the energy bought",
                holdings.bought(),
                0,
                Objects.requireNonNullElse(map.settings().energyForSale(), 0));
        Fight fight = seat.fight();
        require(map.cost(seat.at()) != TileMap.BLOCKED, "an avatar stands where it cannot");
        require((seat.status() == Status.LOST) == (seat.defeat() != null), "an avatar's status and defeat disagree");
        Gear gear = new Gear(fromIds(seat.items(), seat.own()));
        checkNumbers(seat, gear, map.settings());
        return new Avatar(
                seat.at(),
                seat.walkedIn(),
                seat.steps(),
                seat.energy(),
                seat.hp(),
                seat.chakra(),
                seat.ryo(),
                holdings.bought(),
                gear,
                Set.copyOf(holdings.keys()),
                knowledge(seat, holdings, map, treasure),
                seat.pieces(),
                fight == null ? null : restored(fight, map.settings(), seat.pieces()),
                seat.status(),
                seat.defeat());
    }

    private static Knowledge knowledge(Seat seat, Holdings holdings, TileMap map, Pos treasure) {
        int tiles = map.width() * map.height();
        TileSet visited = TileSet.ofRuns(tiles, seat.visited());
        Suspects suspects = Suspects.allOf(map);
        for (int tile = 0; tile < tiles && !map.mounds().isEmpty(); tile++) {
            if (visited.contains(tile)) {
                suspects = suspects.feeling(map, new Pos(tile % map.width(), tile / map.width()), treasure);
            }
        }
        for (Pos at : holdings.crossedOut()) {
            require(map.mounds().contains(at) && !at.equals(treasure), "no piece crosses out " + at);
            suspects = suspects.crossingOut(map.mounds().indexOf(at));
        }
        return new Knowledge(
                visited,
                TileSet.ofRuns(tiles, holdings.unsearched()),
                TileSet.ofRuns(tiles, seat.seen()),
                TileSet.ofRuns(tiles, seat.sensed()),
                suspects);
    }

    /** The guardians may have been tuned since the game was saved, which must not cost the player that game. */
    private static Duel restored(Fight fight, Settings settings, int pieces) {
        // The first version of the format has the id in capitals.
        Guardian guardian = Roster.GUARDIANS
                .find(settings, fight.guardian())
                .or(() -> Guardians.withId(fight.guardian().toLowerCase(Locale.ROOT)))
                .orElseThrow(() -> new IllegalArgumentException("no guardian is called " + fight.guardian()));
        Strength strength = new Strength(guardian, settings, pieces);
        return new Duel(
                strength, Math.min(fight.hp(), strength.maxHp()), fight.turn(), fight.countering(), fight.venom());
    }

    private static void checkNumbers(Seat seat, Gear gear, Settings settings) {
        requireWithin("the steps", seat.steps(), 0, MOST_COUNTED);
        requireWithin("the energy", seat.energy(), 0, settings.maxEnergy());
        requireWithin("the HP", seat.hp(), seat.defeat() == Defeat.HP ? 0 : 1, Avatar.maxHp(settings, gear));
        requireWithin("the chakra", seat.chakra(), 0, Avatar.maxChakra(settings, gear));
        requireWithin("the ryo", seat.ryo(), 0, MOST_RYO);
        int needed = Formulas.piecesNeeded(settings);
        Fight fight = seat.fight();
        if (fight == null) {
            requireWithin("the pieces", seat.pieces(), Avatar.NO_HUNT, needed);
        } else {
            requireWithin("the pieces in a fight", seat.pieces(), 0, needed - 1);
            requireWithin("the guardian's HP", fight.hp(), 1, MOST_COUNTED);
            requireWithin("the fight's turn", fight.turn(), 0, MOST_COUNTED);
            requireWithin("the venom", fight.venom(), 0, MOST_COUNTED);
        }
    }

    /** Two maps may use one id for different items, so own ones are told apart by their order. */
    private static List<Item> fromIds(List<String> ids, @Nullable List<Item> own) {
        List<Item> items = new ArrayList<>();
        int next = 0;
        for (String id : ids) {
            items.add(
                    own != null && next < own.size() && own.get(next).id().equals(id)
                            ? own.get(next++)
                            : Items.withId(id)
                                    .orElseThrow(() -> new IllegalArgumentException("no item is called " + id)));
        }
        return items;
    }

    private static void requireWithin(String what, long value, long least, long most) {
        require(value >= least && value <= most, what + " must be from " + least + " to " + most + ", not " + value);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
