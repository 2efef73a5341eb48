package koban.format;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.format.text.Words;
import koban.map.Palette;
import koban.map.Terrain;

/** Finds terrains by symbol, with a table for ASCII because a million tiles are looked up. */
final class SymbolTable {
    private static final int ASCII = 128;
    private static final int MOST_LISTED = 24;

    private final List<Terrain> all;
    private final int[] ascii = new int[ASCII];
    private final Map<Integer, Integer> others = new HashMap<>();

    SymbolTable(Palette palette) {
        all = palette.all();
        Arrays.fill(ascii, -1);
        for (int index = 0; index < all.size(); index++) {
            int symbol = all.get(index).symbol();
            if (symbol < ASCII) {
                ascii[symbol] = index;
            } else {
                others.put(symbol, index);
            }
        }
    }

    /** The terrain's place in the palette; -1 where none has the symbol. */
    int indexOf(int symbol) {
        return symbol < ASCII ? ascii[symbol] : others.getOrDefault(symbol, -1);
    }

    String complaint(int symbol) {
        if (symbol == ' ' || symbol == '\t') {
            return "a space or tab is not a terrain's symbol; write one symbol a tile, with nothing between them";
        }
        if (!Terrain.isSymbol(symbol)) {
            return String.format("the invisible character U+%04X is not a terrain's symbol; delete it", symbol);
        }
        StringBuilder message = new StringBuilder(Words.quoted(Character.toString(symbol)));
        message.append(" is not a terrain's symbol; ");
        int upper = indexOf(Character.toUpperCase(symbol));
        if (upper >= 0) {
            Terrain near = all.get(upper);
            message.append("did you mean ").appendCodePoint(near.symbol());
            return message.append(" for ")
                    .append(Words.shortened(near.name()))
                    .append('?')
                    .toString();
        }
        message.append("add a terrain for it, or use one of");
        all.stream().limit(MOST_LISTED).forEach(known -> message.append(' ').appendCodePoint(known.symbol()));
        return message.toString();
    }
}
