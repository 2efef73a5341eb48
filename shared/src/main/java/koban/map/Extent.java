package koban.map;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import koban.fields.FieldInput;
import koban.fields.FieldType;
import koban.fields.Schemas;
import koban.fields.Written;
import org.jspecify.annotations.Nullable;

/** A distance across and down in tiles, which need not be whole: a scan's margins seldom are. */
public record Extent(double x, double y) {
    public static final Extent ZERO = new Extent(0, 0);

    /** Kept to a thousandth of a tile, so that a move and its reverse leave the file as it was. */
    public Extent {
        x = Math.round(x * 1000) / 1000.0;
        y = Math.round(y * 1000) / 1000.0;
    }

    /** Two numbers from {@code least} up; {@code form} shows them, as in {@code [x, y]}. */
    record Type(double least, String form) implements FieldType<Extent> {
        static final int MOST = 1_000_000;

        @Override
        public @Nullable Extent read(FieldInput input) {
            List<? extends FieldInput> items = input.items(form, "a number of " + input.name());
            if (items == null) {
                return null;
            }
            if (items.size() != 2) {
                input.error(input.name() + " must be two numbers, " + form + ", with a point in a fraction, as in 2.5");
                return null;
            }
            Double x = number(items.get(0));
            Double y = number(items.get(1));
            return x == null || y == null ? null : new Extent(x, y);
        }

        @Override
        public Written write(Extent value) {
            return new Written.Items(List.of(new Written.Bare(plain(value.x())), new Written.Bare(plain(value.y()))));
        }

        @Override
        public Map<String, Object> schema() {
            Map<String, Object> number = Schemas.object("type", "number", "minimum", least, "maximum", MOST);
            return Schemas.object("type", "array", "items", number, "minItems", 2, "maxItems", 2);
        }

        @Override
        public void require(String key, Extent value) {
            if (!allows(value.x()) || !allows(value.y())) {
                throw new IllegalArgumentException(key + " must be " + wanted());
            }
        }

        private @Nullable Double number(FieldInput item) {
            String text = item.filled(wanted());
            if (text != null && !(text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)") && allows(Double.parseDouble(text)))) {
                item.refuse(wanted(), text, "");
                return null;
            }
            return text == null ? null : Double.valueOf(text);
        }

        private boolean allows(double number) {
            return number >= least && number <= MOST;
        }

        private String wanted() {
            return "from " + plain(least) + " to " + MOST + " tiles";
        }

        private static String plain(double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
    }
}
