/** What the work in a link comes after. It stands alone so that the page can spot a link without loading the unzipper. */
export const LINK_MARK = "#work=";
