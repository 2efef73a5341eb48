package koban.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Item;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.dice.Dice;

/** Seeded maps and play for property tests. */
final class RandomGames {
    static final int SIDE = 9;
    private static final List<KeyColor> COLORS = List.of(KeyColor.RED, KeyColor.GOLD);

    private RandomGames() {}

    static TileMap map(Dice dice) {
        Settings settings = Settings.named("Random")
                .with(Settings.DANGER, dice.between(1, 7))
                .with(Settings.WEALTH, dice.between(1, 7))
                .with(Settings.ENERGY, dice.between(20, 200))
                .with(Settings.SIGHT, dice.chance(60) ? dice.between(1, 3) : null)
                .with(
                        Settings.ITEMS,
                        Map.of(
                                "own",
                                new Item(
                                        "own",
                                        Item.Kind.ARTIFACT,
                                        "Own",
                                        dice.pick(List.of(Effect.values())),
                                        dice.between(1, 9_999),
                                        "",
                                        null)))
                .with(
                        Settings.GUARDIANS,
                        Map.of(
                                "Own",
                                new Guardian(
                                        "Own",
                                        "Own",
                                        dice.between(1, 200),
                                        dice.between(1, 200),
                                        List.of(dice.pick(List.of(Guardian.Move.values()))),
                                        "oni",
                                        null)))
                .with(Settings.ENDING, "ending " + dice.below(99))
                .with(Settings.ENERGY_FOR_SALE, dice.chance(50) ? dice.below(9) : null);
        MapDraft draft = TileMap.blank(SIDE, SIDE, settings, Palette.DEFAULT).draft();
        for (int tile = 1; tile < SIDE * SIDE; tile++) {
            furnish(draft, new Pos(tile % SIDE, tile / SIDE), dice);
        }
        Feature goal = dice.chance(50) ? new Feature.Mound() : new Feature.Treasure();
        for (int i = 0; i < 12; i++) {
            draft.place(new Pos(dice.between(2, SIDE - 1), dice.between(2, SIDE - 1)), goal);
        }
        return playable(draft);
    }

    static TileMap playable(MapDraft draft) {
        draft.snapshot().blockedPortals().forEach(portal -> draft.clear(portal.at()));
        return draft.snapshot();
    }

    static void furnish(MapDraft draft, Pos at, Dice dice) {
        draft.terrain(at.x(), at.y(), dice.chance(70) ? Terrain.PATH : dice.pick(Terrain.BUILT_IN))
                .clear(at);
        if (dice.chance(50)) {
            draft.place(
                    at,
                    dice.pick(List.of(
                            dice.chance(50) ? new Feature.Chest(dice.chance(30)) : namingChest(dice),
                            new Feature.Ruin(),
                            new Feature.Key(dice.pick(COLORS)),
                            dice.chance(50)
                                    ? new Feature.Gate(dice.pick(COLORS))
                                    : new Feature.Portal(new Pos(dice.below(SIDE), dice.below(SIDE))),
                            new Feature.Sign("sign " + dice.below(99)),
                            new Feature.Bonus(dice.below(9), dice.below(40), dice.chance(80), "gift " + dice.below(99)),
                            new Feature.Penalty(
                                    dice.below(9),
                                    dice.below(40),
                                    dice.chance(20),
                                    dice.chance(80),
                                    "trap " + dice.below(99)))));
        }
    }

    private static Feature namingChest(Dice dice) {
        List<String> cards =
                List.of("own", "whetstone", "fireball-scroll", "third-eye").subList(0, dice.between(1, 4));
        return new Feature.Chest(dice.chance(30), cards, dice.below(99), dice.pick(List.of("Own", "oni")));
    }

    /** Allowed actions taken at random, until the game ends or there are {@code most}. */
    static List<Action> actions(Game start, Dice dice, int most) {
        List<Action> actions = new ArrayList<>();
        for (Game game = start; !game.isOver() && actions.size() < most; ) {
            Action action = dice.pick(game.view().actions());
            actions.add(action);
            game = Engine.apply(game, action).game();
        }
        return actions;
    }
}
