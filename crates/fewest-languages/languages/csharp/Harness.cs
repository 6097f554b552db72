// Serves calls to the method in solution.cs. protocol.rs has the protocol.

global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Linq;
global using System.Numerics;
global using System.Text;
global using System.Text.RegularExpressions;

namespace Fewest
{
    // Inside the namespace, so that these come before a solution's classes of the same names.
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.IO;
    using System.Reflection;
    using System.Runtime.InteropServices;
    using System.Text.RegularExpressions;
    using System.Threading;

    static class Harness
    {
        const int StackBytes = 48 << 20;

        const BindingFlags AnyMethod = BindingFlags.Public | BindingFlags.NonPublic
            | BindingFlags.Instance | BindingFlags.Static;

        static readonly string[] Types = Setting("TYPES").Split(' ');
        static readonly BinaryReader Requests = new(Open("REQUESTS", FileAccess.Read));
        static readonly Stream Replies = Open("REPLIES", FileAccess.Write);
        static readonly StreamWriter Prints = new(Console.OpenStandardOutput());

        // What a search for the faulty line has chosen: the fuel, then the alternative at each site.
        internal static readonly int[] Choice = new int[4096];

        static string Setting(string name) => Environment.GetEnvironmentVariable("FEWEST_" + name);

        static Stream Open(string name, FileAccess access) =>
            new FileStream(Setting(name), FileMode.Open, access, FileShare.ReadWrite, 1 << 16);

        internal static void Reply(string text)
        {
            Prints.Flush();
            Replies.Write(Encoding.UTF8.GetBytes(text.Replace("\0", "") + "\0"));
            Replies.Flush();
        }

        // Reads a request's header.
        static void AwaitRequest()
        {
            var (flags, count) = (Requests.ReadInt32(), Requests.ReadInt32());
            Prints.AutoFlush = (flags & 1) != 0;
            if ((flags & 2) == 0) return;
            if ((flags & 4) != 0) Reply($"fuel {Choice[0]}");
            Words(count).CopyTo(Choice, 0);
            AwaitRequest();
        }

        // The type of the items, if an array or a List can be passed as this type.
        static Type ItemOf(Type type)
        {
            if (type.IsSZArray) return type.GetElementType();
            if (type.GenericTypeArguments is not [var item] || item.IsByRefLike) return null;
            return type.IsAssignableFrom(typeof(List<>).MakeGenericType(item)) ? item : null;
        }

        // The judge's name for a type, such as int[], with any integer as an int.
        static string NameOf(Type type) =>
            type == typeof(int) || type == typeof(long) ? "int"
            : type == typeof(bool) ? "bool"
            : type == typeof(char) ? "char"
            : type == typeof(string) ? "string"
            : ItemOf(type) is { } item ? NameOf(item) + "[]"
            : "";

        // The compiler calls a local function `<Outer>g__Name|1_0`.
        static string OwnName(MethodBase method) => Regex.Replace(method?.Name ?? "", @"^.*g__|\|.*$", "");

        // A method, or a function among a file's top-level statements.
        static bool IsEntry(MethodInfo method) =>
            method.Name == Setting("ENTRY") || method.Name.StartsWith("<<Main>$>") && OwnName(method) == Setting("ENTRY");

        static bool Fits(MethodInfo method)
        {
            var parameters = method.GetParameters();
            var needed = Types.Length + (SpareOf(method) is null ? 0 : 1);
            return parameters.Take(Types.Length).Select(it => NameOf(it.ParameterType)).SequenceEqual(Types.Select(it => it.Replace("long", "int")))
                && parameters.Skip(needed).All(it => it.IsOptional);
        }

        // An integer after the exercise's one array or string.
        static ParameterInfo SpareOf(MethodInfo method) =>
            Types is [not ("int" or "long" or "bool" or "char")] && method.GetParameters() is [_, var spare, ..] && NameOf(spare.ParameterType) == "int"
                ? spare
                : null;

        static object Decode(Type type, bool isLong)
        {
            var first = Requests.ReadInt32();
            if (type == typeof(int) || type == typeof(long))
            {
                var number = isLong ? ((long)Requests.ReadInt32() << 32) + (uint)first : first;
                return type == typeof(int) ? (object)(int)number : number;
            }
            if (type == typeof(char)) return (char)first;
            if (type == typeof(bool)) return first != 0;
            if (type == typeof(string)) return string.Concat(Words(first).Select(it => (char)it));
            if (type == typeof(int[]) && !isLong) return Words(first);
            var item = ItemOf(type);
            var items = Array.CreateInstance(item, first);
            for (var at = 0; at < first; at++) items.SetValue(Decode(item, isLong), at);
            return type.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] { items });
        }

        static int[] Words(int count)
        {
            var words = new int[count];
            for (var at = 0; at < count; at++) words[at] = Requests.ReadInt32();
            return words;
        }

        internal static string Describe(object answer) => answer switch
        {
            null => "null",
            bool truth => truth ? "true" : "false",
            double or float or decimal => $"{answer:0.0###}",
            char letter => Describe($"{letter}"),
            string text => '"' + string.Concat(text.Select(it => it is < ' ' or '"' or '\\' ? $"\\u{(int)it:x4}" : $"{it}")) + '"',
            IEnumerable items => "[" + string.Join(",", items.Cast<object>().Select(Describe)) + "]",
            _ => answer.ToString(),
        };

        static string Report(Exception error)
        {
            while (error is TargetInvocationException or TypeInitializationException) error = error.InnerException;
            if (Choice[0] < 0) return "starved";
            if (error is OutOfMemoryException) return "memory";
#if FEWEST_UNOPTIMISED
            var frames = new StackTrace(error, true).GetFrames()
                .Where(it => it.GetFileName()?.EndsWith("solution.cs") == true)
                .Select(it => $"\n    at {OwnName(it.GetMethod())} (solution.cs:{it.GetFileLineNumber()})");
            File.WriteAllText("frames.log", string.Concat(frames.Take(5)));
#endif
            var summary = $"{error.GetType().Name}: {error.Message}";
            return "raised " + summary[..Math.Min(summary.Length, 500)];
        }

        [DllImport("libc", EntryPoint = "clock_gettime")]
        static extern int ReadClock(int clock, long[] secondsAndNanoseconds);

        static long Nanoseconds()
        {
            if (OperatingSystem.IsWindows()) return Stopwatch.GetElapsedTime(0).Ticks * 100;
            var (threadClock, now) = (OperatingSystem.IsMacOS() ? 16 : 3, new long[2]);
            ReadClock(threadClock, now);
            return now[0] * 1_000_000_000 + now[1];
        }

        static string Call(MethodInfo entry)
        {
            AwaitRequest();
            var parameters = entry.GetParameters();
            var arguments = parameters.Select(_ => Type.Missing).ToArray();
            for (var at = 0; at < Types.Length; at++) arguments[at] = Decode(parameters[at].ParameterType, Types[at].StartsWith("long"));
            if (SpareOf(entry) is not null && Requests.ReadInt32() is var spare and not int.MinValue) arguments[1] = spare;
            try
            {
                var start = Nanoseconds();
                var owner = entry.IsStatic ? null : Activator.CreateInstance(entry.ReflectedType, true);
                var answer = entry.Invoke(owner, arguments);
                return $"ok {Nanoseconds() - start} {Describe(answer)}";
            }
            catch (Exception error)
            {
                return Report(error);
            }
        }

        static void Serve()
        {
            Console.SetOut(Prints);
            Choice[0] = 1 << 26;
            Reply($"pid {Environment.ProcessId}");
            AwaitRequest();
            var entry = typeof(Harness).Assembly.GetTypes()
                .Where(type => type != typeof(Harness) && !type.ContainsGenericParameters)
                .OrderBy(type => type.Name != "Solution")
                .SelectMany(type => type.GetMethods(AnyMethod).OrderBy(it => it.GetParameters().Length))
                .FirstOrDefault(it => IsEntry(it) && !it.IsAbstract && Fits(it));
            Reply(entry is null ? "missing" : SpareOf(entry) is not { } spare ? "ready" : spare.IsOptional ? "ready optional" : "ready spare");
            try
            {
                while (entry is not null) Reply(Call(entry));
            }
            catch (IOException)
            {
                // The judge has gone.
            }
        }

        static void Main() => new Thread(Serve, StackBytes).Start();
    }
}
