package koban.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import koban.content.Item;
import koban.content.Jutsu;
import koban.format.text.Numbers;
import koban.rules.Unplayable;
import koban.rules.action.Refusal;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import koban.rules.explore.Warmth;

/** The game's prose, which the rules themselves do not hold. Windows and commands say the same things. */
public final class GameWords {
    private GameWords() {}

    public static String unplayable(Unplayable reason) {
        return switch (reason) {
            case NO_TREASURE ->
                "This map has no treasure, so it cannot be played. Place one, or some mounds, in the editor.";
            case START_BLOCKED -> "This map starts on a wall, so it cannot be played. Move the start in the editor.";
            case PORTAL_BLOCKED ->
                "A portal of this map leads into a wall, so it cannot be played. Mend it in the editor.";
        };
    }

    public static String refusal(Refusal refusal) {
        return switch (refusal) {
            case GAME_OVER -> "The game is over.";
            case OFF_MAP -> "The map ends there.";
            case BLOCKED -> "That way is blocked.";
            case NO_KEY -> "That gate needs the key of its colour.";
            case TOO_COSTLY -> "That step costs more energy than you have.";
            case IN_FIGHT -> "Not during a fight: win it or flee.";
            case NO_FIGHT -> "There is no fight going on.";
            case NO_LOCKED_CHEST -> "There is no locked chest here.";
            case NO_HUNTER_CHEST -> "There is no hunter chest here.";
            case NOT_REVEALED -> "The cards are face down: reveal them, or pick blind.";
            case ALREADY_REVEALED -> "The cards are already turned.";
            case NO_SUCH_CARD -> "The chest has no such card.";
            case NO_SUCH_JUTSU -> "You know no such jutsu.";
            case NO_CHAKRA -> "You have too little chakra.";
            case NO_EXCHANGE -> "Energy is not for sale on this map.";
            case SOLD_OUT -> "This map has not that much energy left for sale.";
            case NO_RYO -> "You have too little ryo.";
            case OVER_MAX_ENERGY -> "You cannot hold that much energy.";
            case BAD_AMOUNT -> "The amount must be at least 1.";
        };
    }

    public static String defeat(Defeat cause) {
        return switch (cause) {
            case ENERGY -> "Out of energy";
            case TIME -> "Out of time";
            case HP -> "Beaten by a guardian";
            case OUTRUN -> "Beaten to the treasure";
        };
    }

    /** A constant as a word, such as {@code Smash}, {@code Fireball} or {@code Rare component}. */
    public static String name(Enum<?> constant) {
        String name = constant.name().replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    /** What a jutsu does, at its present power. */
    public static String effect(Jutsu jutsu) {
        int power = jutsu.power();
        return switch (jutsu.kind()) {
            case SPARK, FIREBALL -> power + " damage";
            case THUNDER -> power + " damage, stuns";
            case MEND -> "heals " + power;
            case LEECH -> power + " damage, heals " + power;
            case VENOM -> power + " damage a turn";
            case MIRROR -> "returns " + power + "% of the blow";
        };
    }

    /** A line for the log; empty for an event that needs none, such as a plain step. */
    public static String event(Event event) {
        return switch (event.kind()) {
            case MOVED, CHEST, TURN_PASSED -> "";
            case BONUS -> bonus((Event.Bonus) event);
            case PENALTY -> penalty((Event.Penalty) event);
            case SENT_BACK -> "Sent back to the start.";
            case DUG -> "The mound is empty.";
            case KEY_TAKEN ->
                "Took the " + ((Event.KeyTaken) event).color().id() + " key, which opens every gate of its colour.";
            case TELEPORTED -> "The portal takes you across the map.";
            case RULED_OUT -> ruledOut(((Event.RuledOut) event).mounds().size());
            case SIGN -> "The sign says: " + ((Event.Sign) event).text();
            case BOUGHT -> bought((Event.Bought) event);
            case WON -> "The treasure is found!";
            case LOST -> defeat(((Event.Lost) event).cause()) + ".";
            case RESET -> "Starting over.";
            case RUIN -> ((Event.Ruin) event).chest() ? "The ruin hides a chest!" : "The ruin is empty.";
            case HUNT_STARTED ->
                "The hunt begins: find " + ((Event.HuntStarted) event).required() + " pieces of the map.";
            case REVEALED -> "Revealed the cards for " + ((Event.Revealed) event).chakra() + " chakra.";
            case LOOT -> loot((Event.Loot) event);
            case DICE -> dice((Event.Dice) event);
            case PIECE -> piece((Event.Piece) event);
            case HUNT_REWARD -> reward((Event.HuntReward) event);
            case FIGHT_STARTED ->
                capital(the(((Event.FightStarted) event).guardian().name())) + " wakes.";
            case CAST -> "Cast " + name(((Event.Cast) event).jutsu().kind()) + ".";
            case GUARDIAN_HURT -> hurt((Event.GuardianHurt) event);
            case HEALED -> "Healed " + ((Event.Healed) event).hp() + " HP.";
            case GUARDIAN_MOVED -> blow((Event.GuardianMoved) event);
            case GUARDIAN_BEATEN ->
                capital(the(((Event.GuardianBeaten) event).guardian().name())) + " is beaten.";
            case FLED -> "Fled, and took a parting blow: " + harm(((Event.Fled) event).damage());
        };
    }

    private static String bonus(Event.Bonus bonus) {
        return "Bonus: " + amounts("+", bonus.energy(), bonus.ryo(), "you had no room for it") + "."
                + after(bonus.text());
    }

    private static String penalty(Event.Penalty penalty) {
        return "Penalty: " + amounts("-", penalty.energy(), penalty.ryo(), "nothing taken") + "."
                + after(penalty.text());
    }

    private static String after(String text) {
        return text.isBlank() ? "" : " " + text.strip();
    }

    private static String bought(Event.Bought bought) {
        return "Bought " + bought.energy() + " energy for " + bought.ryo() + " ryo.";
    }

    private static String loot(Event.Loot loot) {
        return "Took " + loot.item().name() + (loot.ryo() > 0 ? " and " + loot.ryo() + " ryo." : ".");
    }

    private static String dice(Event.Dice dice) {
        return "Rolled " + dice.roll()
                + switch (dice.outcome()) {
                    case TRAP -> ": a trap, " + harm(dice.damage());
                    case NOTHING -> ": nothing.";
                    case PIECE -> ": a piece of the map!";
                };
    }

    private static String piece(Event.Piece piece) {
        return "Map piece " + piece.collected() + " of " + piece.required() + ".";
    }

    private static String ruledOut(int mounds) {
        return mounds == 0
                ? "It rules out no further mound that you know of."
                : "It rules out " + Numbers.counted(mounds, "mound") + ".";
    }

    private static String reward(Event.HuntReward reward) {
        String items = reward.items().stream().map(Item::name).collect(Collectors.joining(", "));
        return "The map is whole! Reward: " + items + (reward.ryo() > 0 ? " and " + reward.ryo() + " ryo." : ".");
    }

    private static String hurt(Event.GuardianHurt hurt) {
        return name(hurt.source()) + ": " + hurt.damage() + " damage.";
    }

    private static String blow(Event.GuardianMoved moved) {
        return switch (moved.defence()) {
            case STUNNED -> "The guardian is stunned.";
            case MIRRORED -> "The mirror stops the guardian's move.";
            case GUARDED -> "Guarded: " + harm(moved.damage());
            case NONE ->
                moved.damage() == 0
                        ? "The guardian gathers its strength."
                        : name(moved.move()) + ": " + harm(moved.damage());
        };
    }

    private static String harm(int hp) {
        return hp == 0 ? "no harm done." : "-" + hp + " HP.";
    }

    private static String amounts(String sign, int energy, int ryo, String otherwise) {
        return energy > 0 || ryo > 0 ? amounts(sign, energy, ryo) : otherwise;
    }

    /** A name with "the" before it, unless its designer gave it an article. */
    public static String the(String name) {
        return name.matches("(?is)(the|an?) .*") ? name : "the " + name;
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Energy and ryo gained or lost, leaving out whichever is 0. */
    public static String amounts(String sign, int energy, int ryo) {
        List<String> parts = new ArrayList<>();
        if (energy > 0 || ryo == 0) {
            parts.add(sign + Numbers.grouped(energy) + " energy");
        }
        if (ryo > 0) {
            parts.add(sign + Numbers.grouped(ryo) + " ryo");
        }
        return String.join(", ", parts);
    }

    /** How far off the treasure lies from a tile of this warmth. */
    public static String distance(Warmth warmth, List<Integer> bounds) {
        return switch (warmth) {
            case HOT -> "within " + Numbers.counted(bounds.get(0), "step");
            case WARM -> span(bounds.get(0) + 1, bounds.get(1));
            case COOL -> span(bounds.get(1) + 1, bounds.get(2));
            case COLD -> "more than " + bounds.get(2) + " steps away";
        };
    }

    private static String span(int from, int to) {
        return (from == to ? "" : from + " to ") + Numbers.counted(to, "step") + " away";
    }
}
