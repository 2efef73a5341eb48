package koban.format.tiled;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.StringReader;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import koban.format.UnreadableMapException;
import org.codehaus.stax2.XMLInputFactory2;

/** Reads TMX, TSX and TX files. Document types and their entities are off, so nothing is fetched or expanded. */
final class XmlElements {
    private final XMLStreamReader xml;
    private final String file;
    private int count;

    private XmlElements(XMLStreamReader xml, String file) {
        this.xml = xml;
        this.file = file;
    }

    static Element read(String text, String file) throws UnreadableMapException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        // A long text is one attribute, and the file's size is limited already.
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            while (!xml.isStartElement()) {
                xml.next();
            }
            return new XmlElements(xml, file).element(0);
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            throw new Element("", file, at == null ? 1 : at.getLineNumber(), at == null ? 1 : at.getColumnNumber())
                    .fault("the XML is broken or cut short here, or uses an entity of its own, which Koban does not"
                            + " expand; save the map again in Tiled");
        }
    }

    private Element element(int depth) throws XMLStreamException, UnreadableMapException {
        Element element =
                new Element(xml.getLocalName(), file, xml.getLocation().getLineNumber(), 1);
        element.requireWithinLimits(depth, ++count);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.set(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        boolean holdsTiles = element.name.equals("data") || element.name.equals("chunk");
        StringBuilder text = new StringBuilder();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                if (holdsTiles && xml.getLocalName().equals("tile")) {
                    addTile(element);
                } else {
                    addChild(element, element(depth + 1));
                }
            }
        }
        element.text = element.children.isEmpty() && element.gids == null ? text.toString() : "";
        return element;
    }

    private void addTile(Element data) throws XMLStreamException, UnreadableMapException {
        String typed = xml.getAttributeValue(null, "gid");
        String gid = typed == null ? "0" : typed;
        if (data.gids == null) {
            data.gids = new Gids(data);
        }
        data.gids.add(gid, 0, gid.length());
        xml.getElementText();
    }

    private static void addChild(Element parent, Element child) {
        if (child.name.equals("properties")) {
            parent.children.addAll(child.children);
        } else {
            parent.children.add(child);
        }
    }
}
