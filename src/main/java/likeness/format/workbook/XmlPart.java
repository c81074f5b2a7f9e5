package likeness.format.workbook;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor over one XML file of a workbook. It goes by local names, which the strict and transitional forms share. */
final class XmlPart implements Closeable {
    /** How the format writes a character that XML cannot hold. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final InputStream in;
    private final XMLStreamReader xml;

    XmlPart(InputStream in) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        this.in = in;
        this.xml = factory.createXMLStreamReader(in);
    }

    /** Moves to the start of the next element, however deep, and is false at the end of the file. */
    boolean next() throws XMLStreamException {
        return nextWithin("");
    }

    /** As {@link #next}, but false at the end of the named element. */
    boolean nextWithin(String parent) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (event == XMLStreamConstants.END_ELEMENT && is(parent)) {
                return false;
            }
        }
        return false;
    }

    boolean is(String name) {
        return xml.getLocalName().equals(name);
    }

    /** Empty if the element has no such attribute. */
    String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    int number(String attribute, int otherwise) {
        String value = attribute(attribute);
        return value.isEmpty() ? otherwise : Integer.parseInt(value);
    }

    String text() throws XMLStreamException {
        return xml.getElementText();
    }

    /** The runs of the current string element joined, without the phonetic guides of East Asian text. */
    String richText() throws XMLStreamException {
        String element = xml.getLocalName();
        StringBuilder text = new StringBuilder();
        while (nextWithin(element)) {
            if (is("t")) {
                text.append(text());
            } else if (is("rPh")) {
                while (nextWithin("rPh")) {
                    text();
                }
            }
        }
        return unescaped(text.toString());
    }

    static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
