import { recordsIn } from "../../checkpoint/arguments.js";
import { parseDevtoolsSnapshot } from "./devtools-snapshot.js";
import {
  type Args,
  afterTab,
  does,
  each,
  on,
  pressesEnter,
  pressKey,
  type ServerTable,
  type Step,
  secret,
} from "./server-table.js";

const named = (names: string) => names.split(/\s+/);
const FILES = ["filePath", "outputDirPath", "requestFilePath", "responseFilePath"];
const LONGEST_TYPED = 100;

/** Chrome DevTools MCP. It marks every tool that can save a file as a write, `take_snapshot` among them. */
export const chromeDevtools: ServerTable = {
  tools: {
    ...each(
      named(`take_snapshot take_screenshot wait_for hover list_pages select_page close_page resize_page get_css_styles
        get_tab_id list_console_messages get_console_message list_network_requests lighthouse_audit
        performance_start_trace performance_stop_trace performance_analyze_insight screencast_start screencast_stop
        list_extensions list_webmcp_tools list_3p_developer_tools`),
      does("read", ...FILES),
    ),
    get_network_request: secret(does("read", ...FILES)),
    ...each(named("take_heapsnapshot configure_webauthn"), secret(does("access"))),
    ...each(
      named("evaluate_script set_logpoints mock_network install_extension execute_3p_developer_tool"),
      secret(does("code")),
    ),
    ...each(named("uninstall_extension uninstall_pwa"), does("delete")),
    click_at: does("write"),
    new_page: does("navigate"),
    // The three tools of `--slim`.
    navigate: does("navigate"),
    evaluate: secret(does("code")),
    screenshot: does("read", ...FILES),
    navigate_page: {
      steps: ({ initScript, ...args }) => [
        { effect: "navigate", args },
        ...(initScript ? [{ effect: "code" as const, args: { initScript } }] : []),
      ],
    },
    // Headers and the user agent go out with every later request.
    emulate: { steps: (args) => [{ effect: args.extraHttpHeaders || args.userAgent ? "send" : "read", args }] },
    upload_file: { steps: ({ uid, pageId: _, ...args }) => [{ ...on(uid, args), effect: "send" }] },
    click: { steps: ({ uid }) => [on(uid)] },
    drag: { steps: ({ from_uid, to_uid }) => [on(from_uid), on(to_uid)] },
    fill: { steps: fill },
    fill_form: { steps: ({ elements }) => recordsIn(elements).flatMap(fill) },
    type_text: {
      steps: ({ text, submitKey }) => [
        { element: "focused", submits: pressesEnter(text) || pressesEnter(submitKey), args: { text } },
        ...afterTab(submitKey ? `${text}\n` : text),
      ],
    },
    press_key: { steps: ({ key }) => [pressKey(key)] },
    handle_dialog: {
      steps: (args) => [args.action === "dismiss" ? { effect: "read", args } : { element: "dialog", args }],
    },
  },
  snapshotRequest: (args, resultText = "") => ({ name: "take_snapshot", args: pageOf(args, resultText) }),
  isWholeSnapshot: ({ name, args }) => name === "take_snapshot" && !args.filePath,
  parseSnapshot: parseDevtoolsSnapshot,
  savedSnapshot: ({ name, args }) => name === "take_snapshot" && Boolean(args.filePath),
  dialogMessage: (text) => text.match(/^# Open dialog\n\w+: (.{0,300})/m)?.[1],
  addressIn: ({ name }, text) => (name === "navigate" ? text.match(/^Navigated to (\S+)\.$/m)?.[1] : undefined),
};

/** The server types a short value key by key, so a newline in it is Enter. */
function fill({ uid, value }: Args): Step[] {
  const text = String(value);
  const isTyped = text.length < LONGEST_TYPED;
  const submits = (isTyped ? /[\r\n]/ : /[\r\n]$/).test(text);
  return [{ ...on(uid, { value }), submits }, ...(isTyped ? afterTab(text) : [])];
}

/** `new_page` names no page, but its result marks the new one as selected. */
function pageOf({ pageId, url }: Args, resultText: string): Args {
  if (pageId !== undefined) return { pageId };
  const selected = url && resultText.match(/^(\d+): .* \[selected\](?: isolatedContext=\S+)?$/m)?.[1];
  return selected ? { pageId: Number(selected) } : {};
}
