package koban.rules;

import java.util.List;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Item;
import koban.geometry.Area;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.chest.Formulas;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.explore.Knowledge;
import koban.rules.fight.Duel;
import koban.rules.fight.Strength;
import koban.rules.gear.Gear;
import org.jspecify.annotations.Nullable;

/** Both treasure systems: locked chests, and the hunt for map pieces. */
final class Chests {
    private Chests() {}

    static @Nullable Offer offer(Game game, Avatar avatar) {
        Settings settings = game.map().settings();
        Duel duel = avatar.duel();
        if (duel != null) {
            return duel.offer(avatar.gear(), avatar.hp());
        }
        int tile = Knowledge.tile(game.map(), avatar.at());
        Feature feature = game.map().feature(avatar.at());
        boolean hasChest =
                feature instanceof Feature.Chest || game.sites().ruinChests().contains(tile);
        if (!hasChest || !avatar.walkedIn() || game.sites().spent().contains(tile)) {
            return null;
        }
        Contents contents = new Contents(game.map(), game.setup().rolls(), avatar.at());
        if ((feature instanceof Feature.Chest chest && chest.locked())
                || game.sites().unguarded().contains(tile)
                || !isHuntOn(avatar.pieces(), settings)) {
            List<Item> items = game.sites().revealed().contains(tile) ? contents.cards() : null;
            return new Offer.Locked(contents.choices(), revealCost(avatar.gear(), contents), items);
        }
        Strength strength = new Strength(contents.guardian(), settings, avatar.pieces());
        return new Offer.Hunter(
                strength.guardian(),
                strength.maxHp(),
                strength.blow(Guardian.Move.JAB, avatar.gear()),
                strength.blow(Guardian.Move.SMASH, avatar.gear()),
                settings.odds(),
                trapDamage(avatar, settings));
    }

    static void enter(Turn turn, boolean locked) {
        turn.events.add(new Event.Chest(turn.at));
        if (!locked && turn.pieces == Avatar.NO_HUNT) {
            turn.pieces = 0;
            turn.events.add(new Event.HuntStarted(Formulas.piecesNeeded(turn.settings)));
        }
    }

    static void enterRuin(Turn turn) {
        int tile = turn.tile();
        if (!turn.sites.ruinChests().contains(tile)) {
            boolean found = turn.rolls.ruinHoldsChest(turn.at, isHuntOn(turn.pieces, turn.settings));
            turn.sites = found ? turn.sites.findChest(tile) : turn.sites.spend(tile);
            turn.events.add(new Event.Ruin(turn.at, found));
        }
        if (turn.sites.ruinChests().contains(tile)) {
            enter(turn, false);
        }
    }

    static void reveal(Turn turn) {
        Contents contents = Contents.of(turn);
        int cost = revealCost(turn.gear, contents);
        turn.chakra -= cost;
        turn.sites = turn.sites.reveal(turn.tile());
        turn.events.add(new Event.Revealed(contents.cards(), cost));
    }

    static void take(Turn turn, int card) {
        Contents contents = Contents.of(turn);
        Item item = contents.cards().get(card);
        int ryo = contents.ryo();
        turn.gain(item);
        turn.ryo += ryo;
        turn.sites = turn.sites.spend(turn.tile());
        turn.events.add(new Event.Loot(item, card, ryo));
    }

    static void rollDice(Turn turn) {
        Odds odds = turn.settings.odds();
        int roll = turn.rolls.die(turn.at);
        turn.sites = turn.sites.spend(turn.tile());
        if (roll <= odds.trap()) {
            int damage = trapDamage(turn.game.avatars().get(turn.game.seat()), turn.settings);
            turn.hp -= damage;
            turn.events.add(new Event.Dice(roll, Event.Dice.Outcome.TRAP, damage));
        } else if (roll <= odds.trap() + odds.nothing()) {
            turn.events.add(new Event.Dice(roll, Event.Dice.Outcome.NOTHING, 0));
        } else {
            turn.events.add(new Event.Dice(roll, Event.Dice.Outcome.PIECE, 0));
            gainPiece(turn);
        }
    }

    static void gainPiece(Turn turn) {
        int required = Formulas.piecesNeeded(turn.settings);
        turn.pieces++;
        turn.events.add(new Event.Piece(turn.pieces, required, region(turn.game, turn.pieces)));
        if (turn.shown.hasMounds()) {
            Mounds.crossOut(turn, turn.pieces == required);
        }
        if (turn.pieces == required) {
            List<Item> items = turn.rolls.rewardItems();
            int ryo = Formulas.huntReward(turn.settings).ryo();
            items.forEach(turn::gain);
            turn.ryo += ryo;
            turn.events.add(new Event.HuntReward(items, ryo));
        }
    }

    /** What some pieces mark. Among mounds only the last marks anything: the others cross mounds out. */
    static @Nullable Area region(Game game, int pieces) {
        TileMap map = game.map();
        int first = map.mounds().isEmpty() ? 1 : Formulas.piecesNeeded(map.settings());
        return pieces < first ? null : game.setup().rolls().region(map.area(), game.treasure(), pieces);
    }

    private static boolean isHuntOn(int pieces, Settings settings) {
        return pieces != Avatar.NO_HUNT && pieces < Formulas.piecesNeeded(settings);
    }

    private static int revealCost(Gear gear, Contents chest) {
        return gear.lessened(Formulas.revealCost(chest.map().settings(), chest.choices()), Effect.INSIGHT);
    }

    private static int trapDamage(Avatar avatar, Settings settings) {
        int damage = Formulas.trapDamage(settings, Avatar.maxHp(settings, avatar.gear()));
        return Math.min(avatar.hp() - 1, avatar.gear().lessened(damage, Effect.TRAPPROOF));
    }
}
