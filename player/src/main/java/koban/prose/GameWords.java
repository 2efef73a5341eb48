package koban.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import koban.content.Guardian;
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
            case NO_TREASURE -> "This map has no treasure, so it cannot be played. Place one in the editor.";
            case START_BLOCKED -> "This map starts on a wall, so it cannot be played. Move the start in the editor.";
        };
    }

    public static String refusal(Refusal refusal) {
        return switch (refusal) {
            case GAME_OVER -> "The game is over.";
            case OFF_MAP -> "The map ends there.";
            case BLOCKED -> "That way is blocked.";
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

    public static String guardian(Guardian guardian) {
        return switch (guardian) {
            case TOAD -> "Giant Toad";
            case TENGU -> "Crow Tengu";
            case KITSUNE -> "Kitsune";
            case GOLEM -> "Stone Golem";
            case ONI -> "Red Oni";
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
        if (event instanceof Event.Bonus bonus) {
            return "Bonus: " + amounts("+", bonus.energy(), bonus.ryo(), "you had no room for it") + ".";
        } else if (event instanceof Event.Penalty penalty) {
            return "Penalty: " + amounts("-", penalty.energy(), penalty.ryo(), "nothing taken") + ".";
        } else if (event instanceof Event.SentBack) {
            return "Sent back to the start.";
        } else if (event instanceof Event.Sign sign) {
            return "The sign says: " + sign.text();
        } else if (event instanceof Event.Bought bought) {
            return "Bought " + bought.energy() + " energy for " + bought.ryo() + " ryo.";
        } else if (event instanceof Event.Won) {
            return "The treasure is found!";
        } else if (event instanceof Event.Lost lost) {
            return defeat(lost.cause()) + ".";
        } else if (event instanceof Event.Reset) {
            return "Starting over.";
        }
        return chestEvent(event);
    }

    private static String chestEvent(Event event) {
        if (event instanceof Event.Ruin ruin) {
            return ruin.chest() ? "The ruin hides a chest!" : "The ruin is empty.";
        } else if (event instanceof Event.HuntStarted hunt) {
            return "The hunt begins: find " + hunt.required() + " pieces of the map.";
        } else if (event instanceof Event.Revealed revealed) {
            return "Revealed the cards for " + revealed.chakra() + " chakra.";
        } else if (event instanceof Event.Loot loot) {
            return "Took " + loot.item().name() + " and " + loot.ryo() + " ryo.";
        } else if (event instanceof Event.Dice dice) {
            return "Rolled " + dice.roll()
                    + switch (dice.outcome()) {
                        case TRAP -> ": a trap, -" + dice.damage() + " HP.";
                        case NOTHING -> ": nothing.";
                        case PIECE -> ": a piece of the map!";
                    };
        } else if (event instanceof Event.Piece piece) {
            return "Map piece " + piece.collected() + " of " + piece.required() + ".";
        } else if (event instanceof Event.HuntReward reward) {
            String items = reward.items().stream().map(Item::name).collect(Collectors.joining(", "));
            return "The map is whole! Reward: " + items + (reward.ryo() > 0 ? " and " + reward.ryo() + " ryo." : ".");
        }
        return fightEvent(event);
    }

    private static String fightEvent(Event event) {
        if (event instanceof Event.FightStarted fight) {
            return "The " + guardian(fight.guardian()) + " wakes.";
        } else if (event instanceof Event.Cast cast) {
            return "Cast " + name(cast.jutsu().kind()) + ".";
        } else if (event instanceof Event.GuardianHurt hurt) {
            return name(hurt.source()) + ": " + hurt.damage() + " damage.";
        } else if (event instanceof Event.Healed healed) {
            return "Healed " + healed.hp() + " HP.";
        } else if (event instanceof Event.GuardianMoved moved) {
            return switch (moved.defence()) {
                case STUNNED -> "The guardian is stunned.";
                case MIRRORED -> "The mirror stops the guardian's move.";
                case GUARDED -> "Guarded: -" + moved.damage() + " HP.";
                case NONE ->
                    moved.damage() == 0
                            ? "The guardian gathers its strength."
                            : name(moved.move()) + ": -" + moved.damage() + " HP.";
            };
        } else if (event instanceof Event.GuardianBeaten beaten) {
            return "The " + guardian(beaten.guardian()) + " is beaten.";
        } else if (event instanceof Event.Fled fled) {
            return "Fled, and took a parting blow: -" + fled.damage() + " HP.";
        }
        return "";
    }

    private static String amounts(String sign, int energy, int ryo, String otherwise) {
        return energy > 0 || ryo > 0 ? amounts(sign, energy, ryo) : otherwise;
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
