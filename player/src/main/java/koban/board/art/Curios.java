package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BLUE;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WOOD;

import java.util.Map;
import koban.content.Effect;
import koban.content.Item;
import koban.content.Jutsu;

/** An item: its own picture, in a setting that tells its kind. */
record Curios(Item item) implements Drawing {
    private static final Map<String, Drawing> COMPONENTS = Map.ofEntries(
            Map.entry("whetstone", Components::whetstone),
            Map.entry("wolf-fang", pen -> Components.fang(pen, CREAM, WOOD)),
            Map.entry("bamboo-bracer", pen -> Components.plates(pen, LEAF, STRAW)),
            Map.entry("straw-cape", Components::cape),
            Map.entry("rice-cake", pen -> pen.at(50, 44, 1.15, Props::riceBall)),
            Map.entry("ginseng-root", Components::root),
            Map.entry("green-tea", Components::tea),
            Map.entry("prayer-beads", Components::beads),
            Map.entry("folded-steel", Emblems::sword),
            Map.entry("dragon-claw", pen -> Components.fang(pen, GOLD, JADE)),
            Map.entry("lacquered-plate", pen -> Components.plates(pen, RED, GOLD)),
            Map.entry("tortoise-shell", Components::shell),
            Map.entry("mountain-peach", Components::peach),
            Map.entry("phoenix-egg", Components::egg),
            Map.entry("moon-pearl", Components::pearl),
            Map.entry("jade-magatama", Components::magatama));

    @Override
    public void draw(InkPen broad) {
        InkPen pen = broad.weighted(0.8);
        switch (item.kind()) {
            case COMPONENT -> picture().draw(pen);
            case RARE_COMPONENT -> {
                pen.weighted(0.6).inked(BLUE).flat(0xcfe9f7, "SM50 3L3 50L50 97Z");
                pen.at(50, 50, 0.8, picture());
                pen.inked(BLUE).at(76, 24, 0.22, Emblems::sparkle);
            }
            case SCROLL -> {
                pen.solid(0xf7e8bf, "R20 18 60 64 0");
                pen.rod(GOLD, 4, "M9 16H91M9 84H91");
                pen.solid(RED, "R16 9 68 14 4R16 77 68 14 4");
                pen.at(50, 50, 0.5, picture());
            }
            case ARTIFACT -> {
                pen.weighted(0.6)
                        .inked(AMBER)
                        .flat(0xffe9a0, "SM50 2L40 14L26 8L23 23L8 26L14 40L2 50L14 60L8 74L23 77L26 92L40 86L50 98Z");
                pen.at(50, 50, 0.76, picture());
            }
        }
    }

    /** An item that has no picture of its own shows what it does. */
    private Drawing picture() {
        return COMPONENTS.getOrDefault(item.id(), emblem(item.effect()));
    }

    static Drawing emblem(Jutsu.Kind jutsu) {
        return switch (jutsu) {
            case SPARK -> Charms::spark;
            case FIREBALL -> Emblems::flame;
            case THUNDER -> Charms::thunder;
            case MEND -> Charms::spring;
            case LEECH -> Charms::sprout;
            case VENOM -> Charms::serpent;
            case MIRROR -> Charms::mirror;
        };
    }

    private static Drawing emblem(Effect effect) {
        return switch (effect) {
            case ATTACK -> Emblems::sword;
            case DEFENCE -> Emblems::shield;
            case HP -> Emblems::heart;
            case CHAKRA -> Emblems::chakra;
            case FIREBALL, THUNDER, MEND, LEECH, VENOM, MIRROR -> emblem(Jutsu.Kind.valueOf(effect.name()));
            case SENSE -> Charms::dowsingRod;
            case WADE -> Charms::sandals;
            case WOODCRAFT -> Charms::lantern;
            case CLIMB -> Charms::fan;
            case THORNS -> Charms::thornMail;
            case WARD -> Charms::amulet;
            case HAGGLE -> Folk::cat;
            case INSIGHT -> Charms::eye;
            case TRAPPROOF -> Charms::gauntlet;
            case BOUNTY -> Charms::gourd;
        };
    }
}
