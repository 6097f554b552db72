// What the steps of a traced solution call. recording.rs has the events.

global using static Fewest.Trace;

namespace Fewest
{
    using System;
    using System.Collections;
    using System.Linq;
    using System.Reflection;
    using System.Runtime.CompilerServices;
    using System.Text;

    static class Trace
    {
        const int Count = 0, Next = 1, Elements = 2, Values = 3, Nesting = 4;
        const string More = "\"…\"";

        static readonly int[] Plan = Harness.Choice;
        static readonly StringBuilder Text = new();
        static int depth, room;
        static bool isFresh;

        public readonly record struct FewestCall(int Depth) : IDisposable
        {
            public void Dispose() => (isFresh, depth) = (false, Depth);
        }

        public static FewestCall FewestEnter()
        {
            isFresh = true;
            return new(depth++);
        }

        public static bool FewestAt(FewestCall call, int site)
        {
            var isFirst = isFresh ? "true" : "false";
            // An iterator that has yielded has not left.
            (isFresh, depth) = (false, call.Depth + 1);
            if (Plan[Next] == 0 || Plan[Count]++ != Plan[Plan[Next]]) return false;
            Text.Clear().Append($"event trace [{Plan[Plan[Next]++]},{site},{call.Depth},{isFirst}");
            return true;
        }

        public static void FewestShow(object value)
        {
            room = Plan[Values];
            Text.Append(',');
            Write(value, Plan[Nesting]);
        }

        public static void FewestSend() => Harness.Reply(Text.Append(']').ToString());

        // None of the solution's own code runs for it.
        static void Write(object value, int levels)
        {
            switch (value)
            {
                case null: Text.Append("null"); break;
                case bool truth: Text.Append(truth ? "true" : "false"); break;
                case sbyte or byte or short or ushort or int or uint or long or ulong: Text.Append(value); break;
                case string or char or StringBuilder or Enum or float or double or decimal or System.Numerics.BigInteger:
                    WriteText(value.ToString().Replace("∞", "Infinity"));
                    break;
                case Delegate: Text.Append("\"\\u0000\""); break;
                case object when levels == 0: Text.Append(More); break;
                default: WriteParts(value, value.GetType(), levels - 1); break;
            }
        }

        static void WriteParts(object value, Type type, int levels)
        {
            object Property(string name) => type.GetProperty(name).GetValue(value);
            var isCollection = type.Namespace?.StartsWith("System.Collections") == true;
            if (value is Array { Rank: 2 } grid)
            {
                var columns = Enumerable.Range(0, grid.GetLength(1));
                var rows = Enumerable.Range(0, grid.GetLength(0));
                WriteList(rows.Select(row => columns.Select(column => grid.GetValue(row, column)).ToArray()), levels);
            }
            else if (value is Array array) WriteList(array, levels);
            else if (type.Assembly == typeof(Trace).Assembly && value is not IEnumerator) WriteFields(value, type, levels);
            else if (value is ITuple tuple) WriteList(Enumerable.Range(0, tuple.Length).Select(at => tuple[at]), levels);
            else if (type.Name == "KeyValuePair`2") WriteList(new[] { Property("Key"), Property("Value") }, levels);
            else if (type.Name == "PriorityQueue`2") WriteList((IEnumerable)Property("UnorderedItems"), levels);
            else if (isCollection && value is IDictionary table)
            {
                Text.Append("{\"\":");
                WriteList(table, levels + 1);
                Text.Append('}');
            }
            else if (value is DictionaryEntry entry) WriteList(new[] { entry.Key, entry.Value }, levels);
            else if (isCollection && value is IEnumerable items and not IEnumerator) WriteList(items, levels);
            else WriteText(value is IEnumerable or IEnumerator ? "<iterator>" : $"<{type.Name}>");
        }

        static void WriteList(IEnumerable items, int levels)
        {
            var count = 0;
            Text.Append('[');
            foreach (var item in items)
            {
                Text.Append(count > 0 ? "," : "");
                if (count++ == Plan[Elements] || --room < 0)
                {
                    Text.Append(More);
                    break;
                }
                Write(item, levels);
            }
            Text.Append(']');
        }

        static void WriteFields(object value, Type type, int levels)
        {
            var fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            Text.Append('{');
            foreach (var field in fields)
            {
                // A property's field is called `<Name>k__BackingField`.
                Text.Append(field == fields[0] ? "" : ",").Append($"\"{field.Name.TrimStart('<').Split('>')[0]}\":");
                room--;
                Write(field.GetValue(value), levels);
            }
            Text.Append('}');
        }

        static void WriteText(string text)
        {
            if (text.Length > Plan[Elements]) text = text[..Plan[Elements]] + "…";
            room -= text.Length / 8;
            Text.Append('"');
            foreach (var letter in text)
            {
                if (letter is < ' ' or '"' or '\\') Text.Append($"\\u{(int)letter:x4}");
                else Text.Append(letter);
            }
            Text.Append('"');
        }
    }
}
